// Turns a tap on the previewed card into a request.
