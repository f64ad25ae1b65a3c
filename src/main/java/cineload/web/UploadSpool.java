package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Folders;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.Inbox;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.AsyncFile;
import io.vertx.core.file.FileSystem;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.lang3.math.NumberUtils;

/** Streams an upload to disk and hands it on. A slow one occupies no thread. */
final class UploadSpool implements Handler<RoutingContext> {

  private static final int LONGEST_NAME_BYTES = 200;

  /** Takes a whole upload, on a thread that may wait. */
  @FunctionalInterface
  interface Receiver {
    void take(Call call, Path spooled) throws IOException;
  }

  private final Folders folders;
  private final Receiver receiver;
  private final int megabytes;

  UploadSpool(Settings settings, Receiver receiver) {
    this.receiver = receiver;
    folders = settings.folders();
    megabytes = settings.number(Setting.CINELOAD_HTTP_UPLOAD_MB);
  }

  @Override
  public void handle(RoutingContext call) {
    HttpServerRequest request = call.request();
    String name = request.getParam("name", "");
    if (!isPlainName(name)) {
      HttpErrors.send(
          call,
          400,
          "Give ?name= a plain file name, such as films.csv: no folder, not hidden or temporary,"
              + " and at most 200 bytes.");
    } else if (Objects.toString(request.getHeader("Content-Type"), "").startsWith("multipart/")) {
      HttpErrors.send(call, 415, "Send the file itself as the body, as curl --data-binary does.");
    } else if (isTooLarge(NumberUtils.toLong(request.getHeader("Content-Length")))) {
      refuseSize(call);
    } else {
      request.pause();
      call.vertx()
          .executeBlocking(
              () -> folders.scratch().resolve("upload-" + UUID.randomUUID()).toAbsolutePath(),
              false)
          .compose(file -> open(call, file))
          .onFailure(failure -> refuseDisk(call));
    }
  }

  private Future<AsyncFile> open(RoutingContext call, Path file) {
    FileSystem disk = call.vertx().fileSystem();
    return disk.open(file.toString(), new OpenOptions().setCreateNew(true))
        .onSuccess(opened -> spool(call, file, opened));
  }

  private void spool(RoutingContext call, Path path, AsyncFile file) {
    HttpServerRequest request = call.request();
    if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
      call.response().writeContinue();
    }
    // Deletes the spooled file. An upload that was loaded has already been moved to the inbox.
    call.addEndHandler(ended -> call.vertx().fileSystem().delete(path.toString()));
    request.exceptionHandler(broken -> file.close());
    request.handler(chunk -> write(call, file, chunk));
    request.endHandler(
        end ->
            file.flush()
                .eventually(() -> file.close())
                .onFailure(failure -> refuseDisk(call))
                .onSuccess(
                    safe -> {
                      if (!call.response().ended()) {
                        Endpoints.blocking(whole -> receiver.take(whole, path)).handle(call);
                      }
                    }));
    request.resume();
  }

  /** Pauses the request until the chunk is written, so all is written when the request ends. */
  private void write(RoutingContext call, AsyncFile file, Buffer chunk) {
    if (isTooLarge(call.request().bytesRead())) {
      refuseSize(call);
    } else if (!call.response().ended()) {
      call.request().pause();
      file.write(chunk)
          .onFailure(failure -> refuseDisk(call))
          .onComplete(any -> call.request().resume());
    }
  }

  private static boolean isPlainName(String name) {
    return !name.isBlank()
        && !name.matches("(?s).*[/\\\\\\p{Cc}].*")
        && !Inbox.isTemporary(name)
        && name.getBytes(UTF_8).length <= LONGEST_NAME_BYTES;
  }

  private boolean isTooLarge(long bytes) {
    return bytes > (long) megabytes << 20;
  }

  private void refuseSize(RoutingContext call) {
    HttpErrors.send(call, 413, "The file is larger than the upload limit of " + megabytes + " MB.");
  }

  private static void refuseDisk(RoutingContext call) {
    HttpErrors.send(call, 507, "The file cannot be written to the data folder.");
  }
}
