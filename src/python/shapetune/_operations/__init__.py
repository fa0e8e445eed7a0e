"""The public operations. Each has a file with its rules, its launch, its Operators and its function."""
