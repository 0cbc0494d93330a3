"""The files that hold people's answers: game records and answer sheets."""
