language-name = 한국어
number-sample = 1,234,567.8
app-title = 하노이 탑

## Menus and commands

menu-game = 게임
menu-edit = 편집
menu-view = 보기
menu-help = 도움말
menu-tick = ✓
command-peg = 집기 또는 놓기
command-peg-named = { $peg } 기둥
command-replay = 다시 보기
command-mute = 음소거
command-escape = 원판 도로 놓기
command-tip-left = 꼬마 왼쪽
command-tip-right = 꼬마 오른쪽
command-hint = 힌트
command-solve = 자동 풀이
command-pause = 일시 정지
command-step = 한 수
command-forward = 다음 이동으로
command-back = 이전 이동으로
command-home = 처음으로
command-end = 마지막 이동으로
command-undo = 되돌리기
command-redo = 다시 실행
command-restart = 다시 시작
command-shuffle = 섞기
command-next-puzzle = 다음 퍼즐
command-tip-only = 꼬마만 옮기기
command-lesson = 단계별 수업
command-tip-lesson = 꼬마 돌리기 수업
command-leave-lesson = 수업 나가기
command-retry = 재도전
command-learn = 배우기
command-presentation = 발표 모드
command-zoom-in = 확대
command-zoom-out = 축소
command-zoom-reset = 실제 크기
command-open = 열기
command-save = 저장
command-save-as = 다른 이름으로 저장
command-export = 내보내기
command-copy-code = 퍼즐 코드 복사
command-paste = 코드나 이동 목록 붙여넣기
command-dismiss = 닫기
command-quit = 종료
leave-presentation = 나가기
cancel = 취소
close = 닫기
play = 시작
play-named = { $name } 시작
key-space = Space
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = 원판
fewer-disks = 원판 줄이기
more-disks = 원판 늘리기
goal = 목표
goal-peg = 목표 { $peg }
goal-pictured = 목표 배치: { $pegs }
stat-moves = 이동
stat-to-go = 남은 이동
stat-best = 최소 횟수
stat-time = 시간
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds }초
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = 도움받음
badge-rules = 규칙: { $rules }
badge-table = 힌트 계산 중: { $percent }%
timeline = 타임라인
timeline-show = 타임라인 보기
timeline-hide = 타임라인 숨기기
timeline-at = { $total }회 중 { $at }번째 이동
move-number = 이동 번호
speed = 속도
speed-rate = 초당 { $moves }회

## The message line

aim-tower = 모든 원판을 { $peg } 기둥으로 옮기세요
aim-picture = 원판을 목표 그림과 똑같이 놓으세요
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = 의 { $exponent } 제곱,
how-to-play = 맨 위 원판을 다른 기둥으로 끌어 옮기세요. 더 작은 원판 위에는 못 놓아요.
holding = { $peg } 기둥의 { $disk }번 원판을 들고 있어요
holding-detail = 다른 기둥에 내려놓거나, Esc 키를 눌러 제자리에 두세요.
moved = { $disk }번 원판이 { $from } 기둥에서 { $to } 기둥으로 갔어요
refusal-larger-detail = 원판은 더 큰 원판 위나 빈 기둥에만 놓을 수 있어요.
refusal-empty-detail = 원판이 있는 기둥에서 집으세요.
refusal-not-the-tip-detail = 꼬마를 왼쪽이나 오른쪽으로 보내세요. 다른 원판은 저절로 움직여요.
stray-tower = 탑은 { $peg }에 있지만 목표는 { $goal } 기둥이에요
stray-tower-detail = { $goal } 기둥까지 마저 옮기면 성공이에요.
solving = 최단 경로로 푸는 중
solving-by-tip = 꼬마 돌리기로 푸는 중
solving-detail = 직접 이어서 하려면 게임판을 누르세요.
waiting-for-table = 정확한 힌트를 계산하는 중…
export-timed-too-tall = 이 표에는 정확한 힌트가 필요한데, 기둥 4개의 탑이 이만큼 크면 경로 밖에서는 힌트가 없어요.
shuffling = 섞는 중…
won-in = { $moves }회 만에 풀었어요
won-best = 최소 횟수: { $best }회.
bad-move-number = 그런 이동은 없어요
bad-move-number-detail = 0부터 { $last }까지의 정수를 입력하세요.
code-copied = 퍼즐 코드를 복사했어요

## Rules and controls

page-help = 규칙과 조작법
help-rules = 모든 원판을 목표로 옮기세요. 맨 위 원판만 하나씩 옮기고, 더 작은 원판 위에 놓으면 안 돼요.
help-moving = 옮기려면 원판을 끌거나, 두 기둥을 차례로 클릭하거나, 두 기둥의 번호를 입력하세요.
help-moving-touch = 옮기려면 원판을 끌거나, 두 기둥을 차례로 누르세요.
help-hint = 힌트(한 번 더 누르면 이동)
help-solve = 자동 풀이 또는 일시 정지
help-version = 하노이 탑 { $version }, MIT 라이선스. Inter, Noto Sans, JetBrains Mono 글꼴은 SIL Open Font License를 따라요.

class-show-table = 표 보기

## Settings

page-settings = 설정
settings-theme = 테마
theme-system = 시스템 테마
theme-light = 밝게
theme-dark = 어둡게
settings-language = 언어
settings-language-detail = 번역은 AI 모델이 작성했어요. 고칠 점을 보내려면 설명서의 “Languages” 항목을 보세요.
language-unreachable = 그 언어를 다운로드하지 못했어요
language-unreachable-detail = 연결을 확인하고 다시 선택하세요.
language-system = 시스템 언어
settings-zoom = 화면 배율
settings-zoom-detail = 창에 공간이 있는 만큼만 커져요.
settings-sound = 소리
settings-volume = 음량
sound-on = 소리 켜짐
sound-off = 소리 꺼짐
page-keys = 단축키
keys-detail = 동작을 고른 뒤 새 키를 누르세요. Esc 키로 취소해요.
keys-everywhere = 기타 키
keys-reset = 모든 키 초기화
keys-press = 키를 누르세요…
keys-none = 없음
keys-clash = { $key } 키는 ‘{ $other }’에 쓰고 있어요. 대신 여기에 쓰려면 한 번 더 누르세요.
keys-reserved = 지정할 수 없는 키예요. 다른 키를 눌러 보세요.
settings-reduced-motion = 동작 줄이기

## Choosing a puzzle

rules = 규칙
editor-detail = 원판을 끌어 옮기거나, 가장 큰 원판부터 각 원판의 기둥을 입력하세요.
editor-start = 시작 배치
editor-goal = 목표 배치
editor-disks = 원판 { $disks }개(최대 { $most }개)
editor-same = 시작과 목표가 같아요.
editor-best = 최단 풀이는 { $moves }회예요.
editor-best-later = 최단 풀이는 게임을 시작하면 계산해요.
shuffle-detail = 아직 푼 적 없는 퍼즐이에요.
shuffle-goal = 목표도 섞기
difficulty = 난이도(이동 횟수)
difficulty-name = { $level ->
    [0] 쉬움
    [1] 보통
    [2] 어려움
   *[3] 전문가
}
difficulty-range = { $name }, { $least }~{ $most }

## Records

page-records = 기록
records-detail = 여기서 도움 없이 한 게임만 기록에 남아요. 시간은 시계가 한 번도 멈추지 않았을 때만 인정돼요.
records-none = 아직 기록이 없어요.
records-delete = 삭제
records-delete-named = { $name } 기록 삭제
records-delete-question = 기록과 별을 영구 삭제할까요?
records-moves = 최소 이동
records-time = 최단 시간
records-no-time = –
records-replay = { $name } 최단 시간 게임 다시 보기
records-row = { $name }, { $rules }: { $moves }회 이동, { $time }
