"""What else is known of this one lesson: its parts, calls, subjects, figures and claims."""
