package cineload.intake;

import java.util.List;
import java.util.OptionalInt;

/**
 * What a file that was handed in led to.
 *
 * @param imports the imports that it made, resumed or corrected
 * @param correctedRows for a misses file, how many rows it changed
 * @param leftOut the files and sheets in it that are not lists
 */
public record Receipt(List<Integer> imports, OptionalInt correctedRows, List<String> leftOut) {}
