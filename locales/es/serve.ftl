## Starting

serve-started = abre esa dirección en un navegador; Ctrl-C detiene el servidor
serve-port-in-use = el puerto { $port } ya está en uso, quizá por otro «jaula serve»; elige otro con --port
serve-cannot-listen = no se puede escuchar en el puerto { $port }: { $cause }

## Refusals

serve-foreign = esta petición nombra otro servidor, o viene de otro sitio; --allow-host añade un nombre para este
serve-not-found = no existe esa página o ruta; las rutas usan POST
serve-too-large = la petición supera el límite de 1,5 MB
serve-too-slow = la petición ha tardado demasiado en llegar
serve-busy = el servidor está ocupado con otras búsquedas largas; inténtalo de nuevo en un momento
serve-failed = la petición ha fallado; es un error de Jaula
api-needs-puzzle = la petición necesita «puzzle» o «file», y solo uno de los dos
api-bad-file = «file» no está en base64
serve-limit = el servidor enumera como mucho { $most } soluciones o sudokus
api-out-of-time = no se ha encontrado a tiempo un sudoku así; inténtalo de nuevo, o prueba otra dificultad
api-cancelled = se ha cancelado la lectura
api-wrong-option = en «{ $name }», { $cause }
api-first-puzzles = solo se han leído los primeros { $count } sudokus
api-too-many = una llamada dibuja como mucho { $most } sudokus
