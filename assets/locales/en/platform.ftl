platform-title = Hanoi
platform-no-opengl = The window needs OpenGL 2.0 or later, and none was found. Installing or updating the graphics driver usually mends this.
platform-no-library = The window cannot open, because the system library { $library } could not be loaded. Install it and try again.
platform-cannot-open = The window could not open: { $cause }
platform-display-lost = The window closed, because the connection to the display was lost.
platform-crashed = The game ran into a fault of its own and had to close.
platform-log = The details are in { $path }

## In a browser

# These are shown before the program has loaded, so each must be one line of plain text.
loader-loading = Loading Hanoi…
loader-notices = Licences
loader-no-webgl = Hanoi needs WebGL, and this browser could not start it. Turn on graphics acceleration in its settings, or try another browser.
loader-too-old = This browser cannot run Hanoi, which needs a recent WebAssembly. Update the browser, or try another.
loader-unreachable = Hanoi could not be downloaded. Check the connection, then reload the page.
loader-from-file = This page must come from a web server. It cannot be opened as a file.
loader-crashed = Hanoi has stopped. Reload the page to go on with your game.
load-too-many-at-once = It was not read. In a browser, open at most 256 files and 4 MiB at a time.
command-copy-link = Copy the puzzle’s link
link-copied = Link copied
link-bad = This link names no puzzle that can be played
menu-all = Menu
holding-detail-touch = Tap another peg to drop it, or the same one to put it back.
