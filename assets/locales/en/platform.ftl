platform-title = Hanoi
platform-no-opengl = The window needs OpenGL 2.0 or later, and none was found. Installing or updating the graphics driver usually mends this.
platform-no-library = The window cannot open, because the system library { $library } could not be loaded. Install it and try again.
platform-cannot-open = The window could not open: { $cause }
platform-display-lost = The window closed, because the connection to the display was lost.
platform-crashed = The game ran into a fault of its own and had to close.
platform-log = The details are in { $path }
