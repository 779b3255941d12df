platform-no-opengl = Hanoi needs OpenGL 2.0 or later, and none was found. Updating the graphics driver usually mends this.
platform-no-library = The system library { $library } could not be loaded. Install it and try again.
platform-cannot-open = The window could not open: { $cause }
platform-display-lost = The connection to the display was lost.
platform-crashed = Hanoi ran into a fault of its own and had to close.
platform-log = The details are in { $path }

## In a browser

# The page itself shows those that begin with “loader”, so each must be one line of plain text.
loader-loading = Loading Hanoi…
loader-notices = Licences
loader-no-webgl = Hanoi needs WebGL, which this browser could not start. Turn on graphics acceleration, or try another browser.
loader-too-old = This browser is too old, or has WebAssembly turned off. Use Safari 16.4, Chrome or Edge 103, Firefox 119, or newer.
loader-unreachable = Hanoi could not be downloaded. Check the connection, then reload the page.
loader-from-file = This page must come from a web server, not from a file.
loader-crashed = Hanoi has stopped. Reload the page to go on with your game.
loader-context-lost = The browser has stopped drawing Hanoi. Reload the page to go on with your game.
loader-reload = Reload
loader-copy-refused = The browser did not let Hanoi copy this. Copy it from the box.
loader-picture-refused = The browser did not let Hanoi copy the picture. Save it instead.
loader-paste-refused = The browser did not let Hanoi read the clipboard. Paste a link, a puzzle code or a move list into the box.
loader-use-text = Open
loader-close = Close
load-too-many-at-once = It was not read. In a browser, open at most 256 files and 4 MiB at a time.
command-copy-link = Copy the puzzle’s link
link-copied = Link copied
link-bad = This link names no puzzle that can be played
# The one menu of a small screen.
menu-all = Menu
holding-detail-touch = Tap another peg to drop it, or the same one to put it back.
