platform-no-opengl = 하노이 탑에는 OpenGL 2.0 이상이 필요한데 찾지 못했어요. 보통 그래픽 드라이버를 업데이트하면 해결돼요.
platform-no-library = { $library } 시스템 라이브러리를 불러오지 못했어요. 설치한 뒤 다시 해 보세요.
platform-cannot-open = 창을 열지 못했어요: { $cause }
platform-display-lost = 디스플레이 연결이 끊겼어요.
platform-crashed = 내부 오류가 생겨 하노이 탑을 종료했어요.
platform-log = 자세한 내용: { $path }

## In a browser

loader-loading = 하노이 탑 불러오는 중…
loader-notices = 라이선스
loader-no-webgl = 하노이 탑에는 WebGL이 필요한데 이 브라우저에서 시작하지 못했어요. 그래픽 가속을 켜거나 다른 브라우저를 써 보세요.
loader-too-old = 브라우저가 너무 오래됐거나 WebAssembly가 꺼져 있어요. Safari 16.4, Chrome·Edge 103, Firefox 119 또는 그 이후 버전을 쓰세요.
loader-unreachable = 하노이 탑을 다운로드하지 못했어요. 연결을 확인하고 페이지를 새로 고치세요.
loader-from-file = 이 페이지는 파일이 아니라 웹 서버에서 열어야 해요.
loader-crashed = 하노이 탑이 멈췄어요. 게임을 이어 하려면 페이지를 새로 고치세요.
loader-context-lost = 브라우저가 하노이 탑 화면 그리기를 멈췄어요. 게임을 이어 하려면 페이지를 새로 고치세요.
loader-reload = 새로 고침
loader-copy-refused = 브라우저가 복사를 허용하지 않았어요. 상자에서 직접 복사하세요.
loader-picture-refused = 브라우저가 그림 복사를 허용하지 않았어요. 대신 저장하세요.
loader-paste-refused = 브라우저가 클립보드 읽기를 허용하지 않았어요. 링크, 퍼즐 코드 또는 이동 목록을 상자에 붙여 넣으세요.
loader-use-text = 열기
loader-close = 닫기
load-too-many-at-once = 읽지 않았어요. 브라우저에서는 한 번에 파일 256개, 4 MiB까지만 열 수 있어요.
command-copy-link = 퍼즐 링크 복사
link-copied = 링크를 복사했어요
link-bad = 이 링크에는 풀 수 있는 퍼즐이 없어요
menu-all = 메뉴
holding-detail-touch = 다른 기둥을 눌러 내려놓거나, 같은 기둥을 눌러 제자리에 두세요.
