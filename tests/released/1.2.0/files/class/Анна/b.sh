tetris3d - 2> /dev/null
