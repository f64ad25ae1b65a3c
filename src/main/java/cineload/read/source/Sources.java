package cineload.read.source;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cineload.config.Shipped;
import cineload.problem.Problem;
import cineload.read.choice.Role;
import cineload.title.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The known exports: first the user's own, and then those in the jar. */
public final class Sources {
  /** The first source that matches a list is used, so the least specific ones come last. */
  static final List<String> SHIPPED =
      List.of(
          StringUtils.split(
              "trakt simkl tv-time plex tautulli jellyfin kodi filmweb kinopoisk douban criticker"
                  + " tmdb imdb letterboxd netflix feed"));

  /** The files in the jar, which are parsed when a list is first read. */
  private static final class InJar {
    static final List<SourceFile> FILES =
        SHIPPED.stream()
            .map(name -> name + ".yaml")
            .map(file -> SourceFile.parse(file, Shipped.text("config/sources/" + file)))
            .toList();
  }

  private final List<SourceFile> files;
  private final Set<String> filmColumns;

  private Sources(List<SourceFile> own) {
    files = Stream.concat(own.stream(), InJar.FILES.stream()).toList();
    filmColumns =
        layouts()
            .flatMap(
                source ->
                    source
                        .roles()
                        .get(source.roles().has(Role.TITLE) ? Role.TITLE : Role.ID)
                        .stream())
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(toSet());
  }

  public static Sources shipped() {
    return new Sources(List.of());
  }

  /** The shipped sources plus the user's YAML files in the folder, which need not exist. */
  public static Sources withOwn(Path folder) {
    List<SourceFile> own = new ArrayList<>();
    for (String name :
        new TreeSet<>(List.of(requireNonNullElse(folder.toFile().list(), new String[0])))) {
      if (name.matches("(?i)[^.].*\\.ya?ml")) {
        try {
          own.add(SourceFile.parse(name, Files.readString(folder.resolve(name))));
        } catch (IOException e) {
          throw Problem.usage("The source file " + name + " cannot be read. Save it as UTF-8.");
        }
      }
    }
    return new Sources(own);
  }

  private Stream<Source> layouts() {
    return files.stream().flatMap(file -> file.layouts().stream());
  }

  /** The source that matches the list, or {@link Source#NONE}. */
  public Source recognise(
      String listName, List<String> header, List<Map<String, String>> firstRows) {
    String fileName = listName.substring(listName.lastIndexOf('/') + 1);
    Set<String> names = header.stream().map(Spelling::letters).collect(toSet());
    return layouts()
        .filter(source -> source.recognises(fileName, names, firstRows))
        .findFirst()
        .orElse(Source.NONE);
  }

  /** A note for the user if one of their own sources names columns that the list lacks. */
  public Optional<String> missingColumns(Source source, List<String> header) {
    List<String> missing =
        Stream.concat(
                source.roles().columns().keySet().stream()
                    .filter(role -> source.roles().in(header, role).isEmpty())
                    .flatMap(role -> source.roles().get(role).stream()),
                Stream.of(source.skipIf(), source.seenIf())
                    .flatMap(patterns -> patterns.byColumn().keySet().stream())
                    .filter(column -> !header.contains(column)))
            .toList();
    return missing.isEmpty()
            || InJar.FILES.stream().anyMatch(file -> file.layouts().contains(source))
        ? Optional.empty()
        : Optional.of(
            "The source \"%s\" names columns that this list lacks: %s."
                .formatted(source.name(), String.join(", ", missing)));
  }

  /** Whether some export has its titles or ids in a column of this name. */
  public boolean namesFilms(String column) {
    return filmColumns.contains(column.strip().toLowerCase(Locale.ROOT));
  }

  /** Says which of these files of a zip, or sheets of a workbook, may be lists. */
  public Predicate<String> listsAmong(Collection<String> parts) {
    // An export that was unpacked and packed again has all its files in one top folder.
    long tops =
        parts.stream().map(part -> part.substring(0, part.indexOf('/') + 1)).distinct().count();
    Function<String, Stream<String>> spellings =
        part -> Stream.of(part, tops == 1 ? part.substring(part.indexOf('/') + 1) : part);
    return files.stream()
        .flatMap(file -> Stream.ofNullable(file.parts()))
        .filter(
            rule ->
                parts.stream()
                    .flatMap(spellings)
                    .anyMatch(part -> CellPatterns.anyFits(rule.has(), part)))
        .findFirst()
        .<Predicate<String>>map(
            rule ->
                part ->
                    spellings.apply(part).anyMatch(rule::isList)
                        && spellings.apply(part).noneMatch(rule::isExcepted))
        .orElse(part -> true);
  }
}
