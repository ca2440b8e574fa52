## Starting

serve-started = open that address in a browser; Ctrl-C stops the server
serve-port-in-use = port { $port } is already in use, perhaps by another “jaula serve”; choose another with --port
serve-cannot-listen = cannot listen on port { $port }: { $cause }

## Refusals

serve-foreign = this request names another host, or comes from another site; --allow-host adds a name for this server
serve-not-found = there is no such page or route; the routes take POST
serve-too-large = the request is larger than the limit of 1.5 MB
serve-too-slow = the request took too long to arrive
serve-busy = the server is busy with other long searches; try again in a moment
serve-failed = the request failed; this is a fault in Jaula
api-needs-puzzle = the request needs either “puzzle” or “file”
api-bad-file = “file” is not base64
serve-limit = the server lists at most { $most } solutions or puzzles
api-out-of-time = no such puzzle was found in time; try again, or try another grade
api-cancelled = the reading was cancelled
api-wrong-option = in “{ $name }”, { $cause }
api-first-puzzles = only the first { $count } puzzles were read
api-too-many = one call draws at most { $most } puzzles
