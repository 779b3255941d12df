platform-title = 汉诺塔
platform-no-opengl = 窗口需要 OpenGL 2.0 或更高版本，但没有找到。安装或更新显卡驱动通常可以解决。
platform-no-library = 无法加载系统库 { $library }，窗口打不开。请安装后再试。
platform-cannot-open = 窗口无法打开：{ $cause }
platform-crashed = 游戏自身出现故障，不得不关闭。
platform-log = 详细信息见 { $path }
platform-display-lost = 与显示器的连接已断开，窗口已关闭。
