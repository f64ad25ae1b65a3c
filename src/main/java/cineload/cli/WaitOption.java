package cineload.cli;

import picocli.CommandLine.Option;

/** The flag of commands that make requests. */
final class WaitOption {
  @Option(
      names = "--wait",
      description = "Sit out a spent quota or an outage instead of exiting with 3.")
  boolean on;
}
