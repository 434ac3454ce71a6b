gridlock - 2> /dev/null
