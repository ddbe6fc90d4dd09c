"""The benchmark. To add a measure, write a function in `measures` and list it there."""
