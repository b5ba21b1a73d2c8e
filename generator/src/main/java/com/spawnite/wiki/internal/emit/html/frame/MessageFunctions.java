package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Messages;
import io.pebbletemplates.pebble.extension.AbstractExtension;
import io.pebbletemplates.pebble.extension.Function;
import io.pebbletemplates.pebble.template.EvaluationContext;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives templates the messages of their variable {@code wiki}. */
final class MessageFunctions extends AbstractExtension {
  @Override
  public Map<String, Function> getFunctions() {
    return Map.of(
        "t", new Lookup(Messages::get),
        "message", new Lookup((messages, key, values) -> messages.getOrElse(key, "")),
        "count",
            new Lookup(
                (messages, key, values) -> messages.count(key, ((Number) values[0]).longValue())));
  }

  private interface Message {
    String of(Messages messages, String key, Object[] values);
  }

  /** A function of a key and any number of values. */
  private record Lookup(Message message) implements Function {
    @Override
    public @Nullable List<String> getArgumentNames() {
      // With no names, Pebble passes the arguments under their positions.
      return null;
    }

    @Override
    public Object execute(
        Map<String, Object> arguments, PebbleTemplate self, EvaluationContext context, int line) {
      Object[] values = new Object[arguments.size() - 1];
      Arrays.setAll(values, i -> arguments.get(Integer.toString(i + 1)));
      Messages messages = ((Wiki) context.getVariable("wiki")).messages();
      return message.of(messages, String.valueOf(arguments.get("0")), values);
    }
  }
}
