## Refusals

api-needs-puzzle = the request needs either “puzzle” or “file”
api-bad-file = “file” is not base64
api-out-of-time = no such puzzle was found in time; try again, or try another grade
api-cancelled = the reading was cancelled
api-wrong-option = in “{ $name }”, { $cause }
api-first-puzzles = only the first { $count } puzzles were read
api-too-many = one call draws at most { $most } puzzles
