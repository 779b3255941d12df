## The Play page

page-play = 플레이
card-back = 뒤로
source-journey = 모험
source-tower = 탑
source-custom = 나만의 퍼즐
source-shuffle = 랜덤 퍼즐
source-daily = 일일 퍼즐
card-journey = 다음은 { $level }, ‘{ $chapter }’ 편이에요.
card-all-levels = 모든 레벨
card-lesson-new = 모든 이동에 통하는 규칙 하나를 짧은 { $count }단계로 배워요.
card-lesson-at = { $count }단계 중 { $done }개 완료.
card-second-lesson = 두 번째 수업
card-tower = 기본 게임이에요.{ $disks ->
    [0] {""}
   *[other] {" "}내 최고 높이: { $disks }층.
}
card-other-rules = 다른 규칙
card-daily-open = 오늘은 아직 안 풀었어요.
card-daily-solved = 오늘 퍼즐을 풀었어요.
card-daily-helped = 도움을 받아 풀었어요.
card-earlier-days = 지난 퍼즐
card-random = { $name }, { $least }~{ $most }회. { NUMBER($solved) ->
    [0] 아직 푼 퍼즐이 없어요.
   *[other] 푼 뒤죽박죽 퍼즐: { $solved }개.
}
card-options = 옵션
card-own = 시작, 목표, 규칙을 마음대로 정해요.
card-speed-new = 시간 기록에 도전해요.
card-speed-best = 내 최고 기록({ $name }): { $time }.

## The journey

twist-new-rules = 새 규칙: { $rules }
twist-muddles = 새 도전: 원판이 뒤죽박죽인 채로 시작해요
twist-picture = 새 도전: 목표가 탑이 아니에요
level-name = 레벨 { $number }/{ $count }
chapter-towers = 탑
chapter-muddles = 뒤죽박죽
stars-total = 내 별: { $stars }
journey-detail = 내 별: { $stars }. 최소 횟수로 풀면 3개, 조금 더 옮기면 2개, 직접 끝내기만 해도 1개를 받아요.
journey-level = 레벨 { $number }: { $moves }회 이동, 별 3개 중 { $stars }개
journey-complete = 모험 완료!
journey-won = 네 가지 규칙의 모든 레벨을 끝냈어요.
journey-ending = 레벨 { $levels }개를 모두 끝냈어요. 내 별: { $stars }.
journey-see = 내 모험 보기
stakes-alone = 혼자 힘으로
stakes-helped = 도움받으면
stakes-spoken = 혼자 힘으로 풀면 별 3개를 받을 수 있어요. 도움을 받으면 최대 1개예요.

## The daily puzzle

badge-daily = 일일 { $day }
daily-detail = 모두가 같은 퍼즐을 풀어요. 그날 안에 도움 없이 풀면 연속 기록이 이어져요. 지난 퍼즐로도 별은 받을 수 있어요.
daily-today = 오늘
daily-later = 이후 퍼즐
daily-day = { $day }: { $moves }회 이동, 별 3개 중 { $stars }개
daily-copy = 결과 복사
daily-copied = 결과를 복사했어요
daily-copied-detail = 어떻게 옮겼는지는 드러나지 않아요.
daily-result = 하노이 탑 일일 퍼즐 { $day } { $stars } { NUMBER($extra) ->
    [0] 완벽해요!
   *[other] { $extra }회 초과.
}

## The finish

won-perfect = 완벽해요!
won-extra = { $extra }회 더 옮겨서 풀었어요
won-with-help = 도움을 받아 풀었어요
won-fewest = 최소 횟수인 { $moves }회 만에 풀었어요.
won-more = { $best }회 만에도 풀 수 있어요.
won-stars = 별 3개 중 { $stars }개를 받았어요.
won-fewer-moves = 이전 기록 { $old }회를 깬 신기록이에요!
won-faster = 시간 신기록: { $time }! (이전 { $old })
streak = { NUMBER($days) ->
    [0] 연속 기록 없음
   *[other] 연속 기록: { $days }일
}
won-one-star = 별 1개를 받았어요. 도움 없이 풀면 3개까지 받을 수 있어요.
won-no-stars = 별은 끝까지 직접 풀어야 받을 수 있어요.
won-paused = 시계가 일시 정지되거나 멈춘 적이 있으면 최단 시간 기록이 되지 않아요.
won-elsewhere = 파일이나 이전 버전에서 가져온 게임은 기록에 남지 않아요.
won-try-for = { $best }회에 도전
came-home = { $disk }번 원판이 제자리에 왔어요!
came-home-detail = 이제 다시 옮기지 않아도 돼요.
replaying = 다시 보기
replaying-detail = 내 게임을 내가 옮긴 속도 그대로 보여 줘요.
replaying-record = 최단 시간을 기록한 게임이에요.
replaying-list = 검사한 목록의 이동이에요.
replay-paused = 다시 보기 일시 정지
replay-ended = 다시 보기 끝
replay-resume = 계속
replay-again = 한 번 더 보기
off-in-replay = 다시 보기 중에는 쓸 수 없어요
off-in-retry = 재도전 중에는 쓸 수 없어요
off-in-trip-detail = 먼저 여기 있는 버튼으로 돌아가세요.
hidden-in-replay = 다시 보기에서 나갈 때까지 쓸 수 없어요.
hidden-in-retry = 재도전에서 나갈 때까지 볼 수 없어요.
review-pace = { $count ->
    [0] 오래 멈추지 않고 꾸준히 옮겼어요.
   *[other] 옮기기 전에 망설인 곳:
}
review-pause = { $number }번째({ $seconds }초)
review-pause-named = { $number }번째 이동 전에 { $seconds }초 망설임

## Speed play and the blindfold

speed-play = 스피드 모드
how-to-speed-play = 아래 키를 한 번만 누르면 원판이 옮겨져요. 첫 이동부터 시간을 재요.
speed-leave = 스피드 모드 나가기
speed-average = 5판 평균
speed-per-second = 초당 이동
speed-splits = 구간 기록(원판 도착 시점)
speed-split = { $disk ->
    [1] 완료
   *[other] { $disk }번 원판
}
speed-to-beat = 깰 기록
speed-ghost = 내 최고 기록 고스트
speed-recent = { $count ->
    [0] 도전 기록이 여기에 나와요.
   *[other] 최근 도전
}
speed-no-help = 스피드 모드에는 ‘힌트’와 ‘자동 풀이’ 키가 없어요
how-to-speed-play-four = 두 기둥의 번호를 입력해서 옮기세요. 첫 이동부터 시간을 재요.
blind-learn = 눈 가리기 중에는 다 풀 때까지 이것도 숨겨요.
run-over = 이번 도전은 끝났어요
run-over-detail = 새로 도전하려면 { $key } 키를 누르세요.
run-guarded = 도전 중에는 그 키를 쓸 수 없어요
run-guarded-detail = 먼저 끝내거나 다시 시작하세요. 마우스를 써도 돼요.
blindfold = 눈 가리기
how-to-blindfold = 눈 가리기: 원판이 어디 있는지 기억하세요. 다 풀면 다시 보여요.
peg-hidden = { $peg } 기둥: 가려짐
blind-refused = 그렇게 옮길 수 없어요
blind-holding = { $peg } 기둥의 원판을 들고 있어요
blind-moved = 원판이 { $from } 기둥에서 { $to } 기둥으로 갔어요
blind-hint = 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기세요
conditions-wait = 바꾼 설정은 다음 게임부터 적용돼요
conditions-wait-detail = 지금 바꾸려면 ‘다시 시작’을 누르세요.
