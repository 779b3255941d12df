## A set

set-pattern = 규칙성 찾기
set-pattern-about = 원판이 1~5개인 탑의 최소 이동 횟수를 찾고, 그다음을 예상해 보세요.
set-planning = 계획 능력 테스트
set-planning-about = 원판 5개로 점점 길어지는 퍼즐을 풀어요. 타당성이 검증된 검사 도구는 아니에요.
set-untitled = 퍼즐 세트
set-count = 퍼즐 { $count }개
set-term-no-help = 도움 없음
set-term-no-undo = 되돌리기 없음
set-term-seconds = 시도마다 { $seconds }초
set-term-moves = 최대 { $moves }회 이동
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = 세트 코드는 맨 앞에 “set:” 표시가 있어야 해요.
set-error-too-long = 세트 코드는 최대 { $limit }자예요.
set-error-too-many = 세트의 퍼즐은 최대 { $limit }개예요.
set-error-title = 세트 제목은 최대 { $limit }자예요.
set-error-puzzle = 세트의 { $number }번 퍼즐이 손상됐어요. { $cause }
set-error-solved = 세트의 { $number }번 퍼즐은 시작과 목표가 같아요.
set-error-option = 세트의 “{ $option }” 옵션은 알 수 없거나, 중복됐거나, 손상됐어요.
set-bad = 이 세트는 열 수 없어요

## Working through it

set-place = 퍼즐 { $number }/{ $count }
set-time-left = 남은 시간
set-leave = 세트 나가기
set-your-fewest = 지금까지 내 최소 횟수: { $moves }회.
set-your-fewest-alone = 도움 없이 푼 내 최소 횟수: { $moves }회.
set-time-up = 시간이 다 됐어요
set-moves-up = 이동 횟수를 다 썼어요
set-limit-detail = 다시 해 보거나 다음으로 넘어가세요.
set-no-help = 이 세트는 도움 없이 풀어요
set-no-undo = 이 세트에서는 이동을 되돌릴 수 없어요
set-fixed = 세트의 퍼즐은 바꿀 수 없어요
set-attempt-over = 이번 시도는 끝났어요
page-set-results = 내 결과표
results-helped = { $moves }회 이동, 도움받음
results-unsolved = 아직 못 풀었어요
results-name = 이름 또는 코드
results-save = 결과 저장
results-afresh = 새로 시작
results-afresh-warning = 다음 학생을 위해 결과표와 이름을 지워요. 저장하지 않은 결과는 사라져요.
results-afresh-sure = 결과표 지우기

## Find the pattern

pattern-offer = 다음 예상하기
pattern-question = 원판 { $disks }개는 최소 몇 번 옮겨야 할까요?
pattern-question-detail = 내 결과표를 살펴보세요. 답한 뒤의 시도는 모두 도움을 받은 것으로 쳐요.
pattern-predict = 정답 보기
pattern-right = 맞아요. 원판 { $disks }개는 { $moves }회 옮겨야 해요. 내 답은 { $prediction }회였어요.
pattern-wrong = { $prediction }회라고 답했지만, 원판 { $disks }개는 { $moves }회 옮겨야 해요.
pattern-doubling = 원판이 하나 늘 때마다 횟수는 두 배에 1을 더한 만큼이 돼요. 작은 탑을 두 번, 새 원판을 한 번 옮기니까요.
pattern-legend = 전설에서는 승려들이 원판 64개를 옮겨요. { $moves }회를 옮겨야 하니, 1초에 한 번씩 옮기면 { $years }년이 넘게 걸려요.

## Making and sharing a set

page-sets = 퍼즐 세트
sets-about = 세트는 학급에서 풀 퍼즐의 목록이에요. 링크로 공유하면 학생마다 결과 파일을 저장해요.
sets-start = 시작
sets-go-on = 계속
sets-share = 공유
sets-make = 세트 만들기
builder-title = 제목
builder-remove = { $number }번 퍼즐 빼기
builder-add-tower = 탑 추가
builder-add-muddle = 뒤죽박죽 추가
builder-draw = 직접 추가
builder-add = 세트에 추가
builder-help = 도움 허용 및 최소 횟수 표시
builder-undo = 되돌리기 허용
builder-seconds = 시도당 제한 시간(초, 선택)
builder-moves = 시도당 이동 제한(선택)
builder-empty = 퍼즐을 하나 이상 추가하세요.
builder-bad-limit = 제한은 1 이상의 정수예요. 제한하지 않으려면 비워 두세요.
builder-impossible = { $number }번 퍼즐은 그렇게 적은 횟수로 풀 수 없어요.
share-address = 페이지 주소
share-address-detail = 링크와 QR 코드를 만들려면 학생들이 하노이 탑을 여는 주소를 입력하세요.
share-code-only = https:// 주소가 없으면 세트는 하노이 탑에 붙여 넣을 텍스트 한 줄이 돼요.
share-too-long = 링크가 너무 길어서 QR 코드로 만들 수 없어요.
share-qr = { $link }의 QR 코드
share-copy-link = 링크 복사
share-copy-code = 코드 복사
share-copied = 세트를 복사했어요
share-try = 풀어 보기

## Marking results

result-name = { $pupil }, { $number }번 퍼즐
result-not-tried = 시도하지 않았어요.
result-first-move = 첫 이동까지 { $seconds }초
result-refused = 거부 { $count }회
result-attempts = 시도 { $count }회
result-helped = 도움받음
result-helped-elsewhere = 다른 시도에서 도움받음
tally-several-puzzles = 학생의 결과에 든 퍼즐을 각각 세었어요.
result-caution = 이동은 재현해서 확인했어요. 시간, 이름, 도움 여부는 파일에 적힌 그대로이며 조작됐을 수도 있어요.
