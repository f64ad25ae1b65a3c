package cineload.imports;

/**
 * How many films a version of a list has that the one before it lacks, and the other way round.
 *
 * @param checksum tells these films from as many others
 */
public record Changes(int added, int removed, long checksum) {}
