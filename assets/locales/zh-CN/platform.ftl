platform-no-opengl = 汉诺塔需要 OpenGL 2.0 或更高版本，但没有找到。更新显卡驱动通常可以解决。
platform-no-library = 无法加载系统库 { $library }。请安装后再试。
platform-cannot-open = 窗口无法打开：{ $cause }
platform-display-lost = 与显示器的连接已断开。
platform-crashed = 汉诺塔自身出现故障，不得不关闭。
platform-log = 详细信息见 { $path }

## In a browser

loader-loading = 正在加载汉诺塔…
loader-notices = 许可证
loader-no-webgl = 汉诺塔需要 WebGL，但这个浏览器无法启动它。请打开图形加速，或换一个浏览器。
loader-too-old = 这个浏览器太旧，或已关闭 WebAssembly。请使用 Safari 16.4、Chrome 或 Edge 103、Firefox 119 或更新的版本。
loader-unreachable = 无法下载汉诺塔。请检查网络，然后刷新页面。
loader-from-file = 这个页面必须通过网页服务器访问，不能作为文件打开。
loader-crashed = 汉诺塔已停止。刷新页面即可继续这一局。
loader-context-lost = 浏览器已停止绘制汉诺塔。刷新页面即可继续这一局。
loader-reload = 刷新
loader-copy-refused = 浏览器不允许汉诺塔复制。请从框中复制。
loader-picture-refused = 浏览器不允许汉诺塔复制图片。请改为保存。
loader-paste-refused = 浏览器不允许汉诺塔读取剪贴板。请把链接、谜题代码或走法列表粘贴到框中。
loader-use-text = 打开
loader-close = 关闭
load-too-many-at-once = 没有读取这个文件。在浏览器中，一次最多打开 256 个文件、共 4 MiB。
command-copy-link = 复制谜题链接
link-copied = 已复制链接
link-bad = 这个链接里没有可以玩的谜题
menu-all = 菜单
holding-detail-touch = 点另一根柱子放下，点原来的柱子放回。
