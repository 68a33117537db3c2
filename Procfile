worker: jname run
