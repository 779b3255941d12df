platform-no-opengl = Hanoi necesita OpenGL 2.0 o posterior, y no se encontró. Suele arreglarse actualizando el controlador gráfico.
platform-no-library = No se pudo cargar la biblioteca del sistema { $library }. Instálala y prueba otra vez.
platform-cannot-open = No se pudo abrir la ventana: { $cause }
platform-display-lost = Se perdió la conexión con la pantalla.
platform-crashed = Hanoi tuvo un error interno y se tuvo que cerrar.
platform-log = Los detalles están en { $path }

## In a browser

loader-loading = Cargando Hanoi…
loader-notices = Licencias
loader-no-webgl = Hanoi necesita WebGL, y este navegador no pudo iniciarlo. Activa la aceleración gráfica o prueba otro navegador.
loader-too-old = Este navegador es demasiado antiguo o tiene WebAssembly desactivado. Usa Safari 16.4, Chrome o Edge 103, Firefox 119, o una versión posterior.
loader-unreachable = No se pudo descargar Hanoi. Revisa la conexión y recarga la página.
loader-from-file = Esta página debe abrirse desde un servidor web, no desde un archivo.
loader-crashed = Hanoi se detuvo. Recarga la página para seguir con tu partida.
loader-context-lost = El navegador dejó de dibujar Hanoi. Recarga la página para seguir con tu partida.
loader-reload = Recargar
loader-copy-refused = El navegador no permitió a Hanoi copiar esto. Cópialo del cuadro.
loader-picture-refused = El navegador no permitió a Hanoi copiar la imagen. Guárdala en vez de copiarla.
loader-paste-refused = El navegador no permitió a Hanoi leer el portapapeles. Pega en el cuadro un enlace, un código de reto o una lista de movimientos.
loader-use-text = Abrir
loader-close = Cerrar
load-too-many-at-once = No se leyó. En un navegador, abre como máximo 256 archivos y 4 MiB a la vez.
command-copy-link = Copiar el enlace del reto
link-copied = Enlace copiado
link-bad = Este enlace no lleva a ningún reto que se pueda jugar
menu-all = Menú
holding-detail-touch = Toca otro poste para soltarlo, o el mismo para devolverlo.
