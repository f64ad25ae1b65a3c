package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.Inbox;
import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.AsyncFile;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.lang3.math.NumberUtils;

/** Streams an upload to disk before its route runs, so that a slow one occupies no thread. */
final class UploadSpool implements Handler<RoutingContext> {
  /** Tells the route where the body is. The guard removes it from what clients send. */
  static final String FILE_HEADER = "X-Cineload-Spool";

  private static final int LONGEST_NAME_BYTES = 200;

  private final Path scratch;
  private final int megabytes;

  UploadSpool(Settings settings) {
    scratch = settings.folders().scratch().toAbsolutePath();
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
      Path file = scratch.resolve("upload-" + UUID.randomUUID());
      // The route has moved it away by then, unless the upload failed.
      call.addEndHandler(ended -> call.vertx().fileSystem().delete(file.toString()));
      call.vertx()
          .fileSystem()
          .open(file.toString(), new OpenOptions().setCreateNew(true))
          .onSuccess(opened -> spool(call, file, opened))
          .onFailure(failure -> refuseDisk(call));
    }
  }

  private void spool(RoutingContext call, Path path, AsyncFile file) {
    HttpServerRequest request = call.request();
    if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
      call.response().writeContinue();
    }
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
                        request.headers().set(FILE_HEADER, path.getFileName().toString());
                        call.next();
                      }
                    }));
    request.resume();
  }

  /** Reads no more until the chunk is written, so that the end means that all is on disk. */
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
