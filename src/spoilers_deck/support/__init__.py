"""What every subject needs: problems, arguments, safe writing, limits and progress."""
