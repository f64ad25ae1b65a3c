package cineload.read.text;

import cineload.problem.Problem;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses text that is not a list, since each of its lines would cost a lookup. */
public final class NonListText {
  private static final Pattern SQL =
      Pattern.compile(
          "(?im)^(?:(?:insert|replace) (?:\\w+ ){0,2}into \\S+\\s*(?:\\(|values\\b)"
              + "|create table (?:if not exists )?\\S+\\s*\\(|copy \\S+ .{0,999}from stdin;"
              + "|-- (?:mysql|mariadb|postgresql database|phpmyadmin sql) dump)");

  /** Matches a line of source code, a configuration file or a log, or a subtitle's timing. */
  private static final Pattern CODE =
      Pattern.compile(
          "^[{}]|\\{$|\\w\\((?!\\d{4}\\))[^()]{0,200}\\)[;:]$|^[\\w.$-]+ ?= ?\\S|^[a-z-]+: [^;]+;$"
              + "|^(?:import|package|from|def|return|const|var|let|#include) [a-z<{\"]|^#!/"
              + "|\\d --> \\d|\\d\\d:\\d\\d:\\d\\d\\S{0,12} .{0,40}\\b(?:INFO|WARN|ERROR|DEBUG)");

  private NonListText() {}

  public static void refuseSql(String head) {
    if (SQL.matcher(head).find()) {
      throw Problem.noList("This is SQL, not a list of films. Export the table as CSV.");
    }
  }

  public static void refuseCode(String head) {
    List<String> lines = TypedLine.first(head);
    long code = lines.stream().filter(CODE.asPredicate()).count();
    if (code > 2 && 4 * code >= lines.size()) {
      throw Problem.noList(
          "This looks like a program, its settings, a log or subtitles, not a list of films. If"
              + " it is one, put the line \"Title\" above it.");
    }
  }
}
