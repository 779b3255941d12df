## Files that cannot be loaded

load-unreadable = 읽을 수 없어요: { $cause }.
load-too-large = 크기 한도({ $mebibytes } MiB)를 넘어요.
load-other-format = 다른 종류의 하노이 탑 파일이에요.
load-newer = 더 새로운 버전의 하노이 탑에서 만든 파일이에요(형식 버전 { $version }). 열려면 앱을 업데이트하세요.
load-cut-off = 파일이 중간에 잘렸어요.
load-damaged = 파일이 손상됐어요: { $damage }
damage-misplaced = { $line }행 { $column }열에 예상치 못한 내용이 있어요.
damage-missing = “{ $key }” 항목이 없어요.
damage-not-a-move = { $number }번째 이동이 기둥 문자 두 개로 되어 있지 않아요.
damage-illegal-move = { $number }번째 이동이 규칙에 어긋나요. { $reason }.
damage-wrong-run = { $number }번째 이동에서 시작한 자동 풀이가 기록된 곳에서 끝나지 않아요.
damage-field = “{ $field }” 항목이 나머지 내용과 맞지 않아요.

## Opening and saving

choose-open = 게임이나 이동 목록 열기
choose-save = 게임 저장
path-name = 경로
path-detail = 파일 경로를 입력하거나 붙여 넣으세요.
path-exists = 이미 있는 파일이에요.
path-changed-title = 파일이 바뀌었어요
path-changed = 다른 곳에서 이 파일을 수정했어요. 덮어쓰면 그 내용이 사라져요. 둘 다 남기려면 다른 이름을 입력하세요.
path-replace = 덮어쓰기
busy-opening = 읽는 중: { $percent }%
command-open-folder = 폴더 검사
cannot-open = “{ $name }” 열기에 실패했어요
cannot-paste = 붙여 넣은 텍스트를 쓸 수 없어요
cannot-write = “{ $path }”에 저장하지 못했어요
written = 저장했어요
trouble-unusable = 저장된 파일을 쓸 수 없어요
trouble-set-aside = { $cause } 파일은 여기에 보관했어요: { $path }
trouble-left-alone = { $cause } 게임은 계속할 수 있어요. 이 파일은 그대로 두었어요: { $path }
alert-one-of = { $title } (외 { $more }건)
trouble-cannot-write = 진행 상황을 저장해 둘 수 없어요
trouble-cannot-write-detail = { $path }에 저장하지 못했어요: { $cause }. 게임은 계속할 수 있어요.

## Export

page-export = 이동 내보내기
export-what = 이동
export-played = 지금까지의 이동
export-timed = 시간 포함
export-timed-detail = 각 이동과 거부된 시도의 시간, 직전에 멈춘 시간, 남은 이동 횟수를 담은 CSV 표예요.
export-best = 최단 마무리
export-format = 형식
export-format-name = { $format ->
    [arrow] 화살표
    [json] JSON
    [csv] CSV
   *[sentence] 문장
}
export-sample = 예: { $sample }
export-size = 이동 { $moves }회, 약 { $size }
export-nothing = 내보낼 이동이 없어요.
export-too-large = 이동 { $moves }회는 약 { $size } 크기인데, { $limit }까지만 내보낼 수 있어요.
export-assists = 최단 마무리를 내보내면 도움을 받은 것으로 쳐요.
export-one-at-a-time = 다른 내보내기가 아직 진행 중이에요
export-cancelled = 내보내기를 취소했어요
export-cancelled-detail = 파일을 만들지 않았어요.
busy-exporting = 내보내는 중: { $percent }%

## A checked move list

report-title = 검사 결과: { $name }
report-pasted = 붙여 넣은 텍스트
report-list = 목록 { $index }/{ $count } (최적 { $optimal }개)
report-previous = 이전 목록
report-next = 다음 목록
report-override = 다르게 읽기
report-start = 시작 기둥
report-goal = 목표 기둥
report-infer = 모두 다시 추정
report-fewer-disks = 원판을 줄여서 검사
report-more-disks = 원판을 늘려서 검사
report-text = 원문
report-mistakes = 실수
no-list = 게임판에 올릴 목록이 없어요
no-list-detail = 하던 게임은 그대로 있어요.
adopt-game = 내 게임으로 하기
back-to-the-list = 목록으로 돌아가기
source-scroll = 원문 스크롤
source-line = { $line }행: { $words }
source-current = { $line }행, 현재 이동: { $words }
source-faulty = { $line }행, 틀린 곳: { $words }
assignment-any = 무관
assignment-any-disks = 원판 개수 무관
assignment-require = { $disks }개로 지정
assignment-names = 프로그램이 쓰는 기둥 이름, 순서대로(--pegs)
assignment-position = ABCA 같은 임의의 시작 배치(--position)
assignment-pattern = {"{"}from{"}"} -> {"{"}to{"}"} 같은 이동 문구(--pattern)
assignment-further-pattern = { $number }번째 문구(더 있다면)
assignment-encoding = gbk 같은 파일 인코딩(--encoding)
report-reading = 읽은 방법
report-from-start = { $start }부터 검사
assignment-in-force = 이 파일과 이후 파일은 아래 과제를 기준으로 검사해요.

## A class

page-class = 학급 결과
class-file = 파일
class-verdict = 판정
class-moves = 이동
class-diagnosis = 진단
class-sort = { $column } 기준 정렬
class-scroll = 파일 목록 스크롤
class-list = { $file }, 목록 { $index }
class-verdict-name = { $verdict ->
    [optimal] 최적
    [solved] 초과 이동
    [unfinished] 미완성
    [illegal] 규칙 위반
   *[unreadable] 읽기 불가
}
class-details = 시작, 규칙, 기둥 이름
class-save = 표 저장
class-next = 다음 파일
class-previous = 이전 파일
class-place = { $place }/{ $count }
class-all = 모든 파일

## Progress as a file

progress-save = 진행 상황 저장
progress-restore = 진행 상황 복원
progress-restored = 진행 상황을 복원했어요
progress-restored-detail = 지금의 진행 상황과 합치고, 기록마다 더 좋은 쪽을 남겼어요.
progress-may-be-deleted = Safari는 7일 동안 방문하지 않으면 게임과 기록을 삭제해요. 이 페이지를 홈 화면에 추가하거나 진행 상황을 파일로 저장하세요.
