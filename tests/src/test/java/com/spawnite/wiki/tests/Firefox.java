package com.spawnite.wiki.tests;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** One tab of a stock Firefox, which Playwright cannot drive, spoken to in WebDriver BiDi. */
public final class Firefox implements AutoCloseable {
  public static final String ENTER = "\uE007";

  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Pattern LISTENING = Pattern.compile("BiDi listening on (ws://\\S+)\\s");
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Under remote control, Firefox would let all files share one origin, as no reader's does. */
  private static final String PREFERENCES =
      """
      user_pref("security.fileuri.strict_origin_policy", true);
      user_pref("network.dns.disabled", true);
      """;

  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private final List<String> errors = new ArrayList<>();
  private final Process process;
  private WebSocket socket;
  private String tab;
  private int commands;

  private Firefox(Process process) {
    this.process = process;
  }

  /** Starts it in an empty folder, or skips the test where there is none and none is required. */
  public static Firefox start(Path profile) throws Exception {
    Path executable = find().orElseGet(Firefox::skip);
    Files.writeString(profile.resolve("user.js"), PREFERENCES);
    Path log = profile.resolve("output.log");
    Firefox firefox =
        new Firefox(
            new ProcessBuilder(
                    executable.toString(),
                    "--headless",
                    "--no-remote",
                    "--remote-debugging-port=0",
                    "--profile",
                    profile.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start());
    try {
      firefox.connect(log);
    } catch (Exception | AssertionError e) {
      firefox.close();
      throw e;
    }
    return firefox;
  }

  public void open(String url) throws Exception {
    send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
  }

  /** Waits until the page has loaded and an expression is true in it. */
  public void await(String condition) throws Exception {
    try {
      poll(
          condition,
          () -> {
            JsonNode answer =
                evaluate("document.readyState === 'complete' && !!(" + condition + ")");
            return Optional.of(true).filter(any -> answer.at("/result/result/value").asBoolean());
          });
    } catch (AssertionError e) {
      throw new AssertionError(
          errors + " on " + evaluate("document.body.innerText").at("/result/result/value"), e);
    }
  }

  /** Runs statements in the page. */
  public void run(String script) throws Exception {
    JsonNode answer = evaluate(script);
    if (!answer.at("/result/type").asText().equals("success")) {
      throw new AssertionError(script + ": " + answer);
    }
  }

  /** Gives an element the focus, and presses one key for each character. */
  public void type(String selector, String keys) throws Exception {
    run("document.querySelector(" + JSON.writeValueAsString(selector) + ").focus()");
    List<Map<String, String>> presses =
        Arrays.stream(keys.split(""))
            .flatMap(
                key -> Stream.of("keyDown", "keyUp").map(way -> Map.of("type", way, "value", key)))
            .toList();
    Map<String, Object> keyboard = Map.of("type", "key", "id", "keyboard", "actions", presses);
    send("input.performActions", Map.of("context", tab, "actions", List.of(keyboard)));
  }

  /** Returns the errors that pages have logged or thrown. */
  public List<String> errors() {
    return List.copyOf(errors);
  }

  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private void connect(Path log) throws Exception {
    String address =
        poll(
            "Firefox to listen",
            () ->
                Optional.of(LISTENING.matcher(Files.readString(log)))
                    .filter(Matcher::find)
                    .map(line -> line.group(1)));
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(URI.create(address + "/session"), new Listener())
            .join();
    send("session.new", Map.of("capabilities", Map.of()));
    send("session.subscribe", Map.of("events", List.of("log.entryAdded")));
    tab = send("browsingContext.create", Map.of("type", "tab")).at("/result/context").asText();
  }

  /** Fails softly, since a page may be on its way out. */
  private JsonNode evaluate(String script) throws Exception {
    return ask(
        "script.evaluate",
        Map.of("expression", script, "target", Map.of("context", tab), "awaitPromise", true));
  }

  private JsonNode send(String method, Map<String, Object> parameters) throws Exception {
    JsonNode answer = ask(method, parameters);
    if (answer.has("error")) {
      throw new AssertionError(method + ": " + answer);
    }
    return answer;
  }

  private JsonNode ask(String method, Map<String, Object> parameters) throws Exception {
    Map<String, Object> command = Map.of("id", ++commands, "method", method, "params", parameters);
    socket.sendText(JSON.writeValueAsString(command), true).join();
    while (true) {
      String text = answers.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      if (text == null) {
        throw new IOException("Firefox did not answer " + command);
      }
      JsonNode message = JSON.readTree(text);
      if (message.path("id").asInt() == commands) {
        return message;
      }
      if (message.at("/params/level").asText().equals("error")) {
        errors.add(message.at("/params/text").asText());
      }
    }
  }

  private static <T> T poll(String what, Callable<Optional<T>> attempt) throws Exception {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (System.nanoTime() < end) {
      Optional<T> found = attempt.call();
      if (found.isPresent()) {
        return found.get();
      }
      Thread.sleep(30);
    }
    throw new AssertionError("Waited in vain for " + what);
  }

  private static Optional<Path> find() {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, "firefox-esr"))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static Path skip() {
    String reason = "no firefox-esr on the PATH";
    if (System.getenv("SPAWNITE_REQUIRE_FIREFOX") != null) {
      throw new IllegalStateException(reason);
    }
    System.err.println("Skipping the tests in Firefox: " + reason);
    return Assumptions.abort(reason);
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        answers.add(message.toString());
        message.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
