"""Stage 3: both programs are rewritten to equal ones that are more alike."""
