"""What beedb knows of words before it reads any file: named lists, editorial files and frequencies."""
