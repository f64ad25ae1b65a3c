package cineload.read.stream;

/** Lines that can be read any number of times, with the name of their sheet or their format. */
public record Source(String name, Cursor.Opener<Line> lines) {}
