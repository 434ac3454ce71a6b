echo 0 && exit
