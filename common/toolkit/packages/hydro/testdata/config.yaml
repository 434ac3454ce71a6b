subtasks:
$subtasks
