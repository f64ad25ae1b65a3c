package cineload.problem;

/**
 * A problem as the route "problem" sees it.
 *
 * @param at when it began, in ISO 8601
 */
public record ProblemNotice(String kind, String name, String cause, String at) {}
