# The public library and the command-line tools.
