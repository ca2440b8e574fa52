## Refusals

api-needs-puzzle = la petición necesita «puzzle» o «file», y solo uno de los dos
api-bad-file = «file» no está en base64
api-out-of-time = no se ha encontrado a tiempo un sudoku así; inténtalo de nuevo, o prueba otra dificultad
api-cancelled = se ha cancelado la lectura
api-wrong-option = en «{ $name }», { $cause }
api-first-puzzles = solo se han leído los primeros { $count } sudokus
api-too-many = una llamada dibuja como mucho { $most } sudokus
