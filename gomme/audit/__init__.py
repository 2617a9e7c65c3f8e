"""Audits a lesson: runs its code, and shows where each number in its text comes from."""
