package cineload.imports;

/**
 * How many films a version of a list has added and removed, compared with the version before.
 *
 * @param checksum of the films' ids, to notice different films when the counts are the same
 */
public record Changes(int added, int removed, long checksum) {}
