package cineload.db.imports;

/** How many films a version of a list has that the one before it lacks, and the other way round. */
public record Changes(int added, int removed) {}
