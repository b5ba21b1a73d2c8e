package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.text.Messages;
import io.pebbletemplates.pebble.extension.AbstractExtension;
import io.pebbletemplates.pebble.extension.Function;
import io.pebbletemplates.pebble.template.EvaluationContext;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Gives templates the site's messages. */
public final class MessageFunctions extends AbstractExtension {
  private final Messages messages;

  public MessageFunctions(Messages messages) {
    this.messages = messages;
  }

  @Override
  public Map<String, Function> getFunctions() {
    return Map.of(
        "t", new Lookup(messages::get),
        "message", new Lookup((key, values) -> messages.getOrElse(key, "")),
        "count",
            new Lookup((key, values) -> messages.count(key, ((Number) values[0]).longValue())));
  }

  /** A function of a key and any number of values. */
  private record Lookup(BiFunction<String, Object[], String> message) implements Function {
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
      return message.apply(String.valueOf(arguments.get("0")), values);
    }
  }
}
