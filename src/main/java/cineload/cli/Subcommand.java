package cineload.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private @Nullable Cineload parent;

  abstract Exit run(Cineload cineload) throws IOException, InterruptedException;

  @Override
  public final Integer call() throws IOException, InterruptedException {
    return run(requireNonNull(parent)).code();
  }
}
