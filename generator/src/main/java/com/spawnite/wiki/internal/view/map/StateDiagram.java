package com.spawnite.wiki.internal.view.map;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.kind.builtin.KindRole;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a machine's states and transitions as a Mermaid state diagram. */
public final class StateDiagram {
  private final StringBuilder out = new StringBuilder("stateDiagram-v2\n  direction LR\n");
  private final List<State> states = new ArrayList<>();

  private final Messages messages;

  private StateDiagram(Messages messages) {
    this.messages = messages;
  }

  /** Returns the diagram, ending in a line break; or null for an entry that is no machine. */
  public static @Nullable String of(EntryNode entry, Messages messages) {
    return entry.kind().role() == KindRole.STATE_MACHINE ? of(entry.properties(), messages) : null;
  }

  static @Nullable String of(Map<String, @Nullable Object> machine, Messages messages) {
    if (Values.object(machine.get("states")).isEmpty()) {
      return null;
    }
    StateDiagram diagram = new StateDiagram(messages);
    State root = new State("any", null, machine, new HashMap<>());
    diagram.declareChildren(root, "  ");
    // Outside every block, since Mermaid moves a state into the last block that names it.
    for (State state : List.copyOf(diagram.states)) {
      diagram.writeTransitions(state, root);
    }
    return diagram.out.toString();
  }

  private void declareChildren(State parent, String indent) {
    Map<String, @Nullable Object> children = Values.object(parent.data.get("states"));
    for (String name : children.keySet()) {
      State state = declare(name, parent, Values.object(children.get(name)), indent);
      if (!Values.object(state.data.get("states")).isEmpty()) {
        out.append(indent).append("state ").append(state.id).append(" {\n");
        declareChildren(state, indent + "  ");
        out.append(indent).append("}\n");
      }
    }
    State initial = parent.children.get(Values.text(parent.data.get("initial")));
    if (initial != null) {
      out.append(indent).append("[*] --> ").append(initial.id).append('\n');
    }
  }

  private State declare(
      String name, State parent, Map<String, @Nullable Object> data, String indent) {
    State state = new State("s" + states.size(), parent, data, new HashMap<>());
    states.add(state);
    parent.children.put(name, state);
    MermaidText.escape(name, out.append(indent).append("state \""));
    out.append("\" as ").append(state.id).append('\n');
    return state;
  }

  private void writeTransitions(State state, State root) {
    Values.object(state.data.get("on")).forEach((event, to) -> write(state, to, event, root));
    for (Object rule : Values.list(state.data.get("when"))) {
      List<@Nullable Object> pair = Values.list(rule);
      if (pair.size() == 2) {
        String guard = requireNonNullElse(Values.text(pair.get(0)), "function");
        String label =
            guard.equals("function")
                ? messages.get("state.when")
                : messages.get("state.when-guard", guard);
        write(state, pair.get(1), label, root);
      }
    }
    Map<String, @Nullable Object> wait = Values.object(state.data.get("wait"));
    String label =
        wait.get("seconds") instanceof Number time
            ? messages.get("state.after", time)
            : messages.get("state.wait");
    write(state, wait.get("then"), label, root);
  }

  private void write(State from, @Nullable Object target, String label, State root) {
    if (target instanceof List<?> choices) {
      choices.forEach(choice -> write(from, choice, label, root));
    } else if (target instanceof Map<?, ?> transition) {
      write(from, transition.get("target"), label, root);
    } else if (target instanceof String path) {
      State to = resolve(from, path, root);
      // A target that names no state is drawn as written, so that the slip can be seen.
      String id = (to == null ? declare(path, root, Map.of(), "  ") : to).id;
      out.append("  ").append(from.id).append(" --> ").append(id).append(": ");
      MermaidText.escape(label, out).append('\n');
    }
  }

  private static @Nullable State resolve(State from, String path, State root) {
    if (path.startsWith(".")) {
      return from.find(path.substring(1));
    }
    if (path.startsWith("#")) {
      // The first name is the machine's own, or else a state at its top.
      State below = root.find(path.substring(path.indexOf('.') + 1));
      return below != null ? below : root.find(path.substring(1));
    }
    for (State scope = from.parent; scope != null; scope = scope.parent) {
      State found = scope.find(path);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private record State(
      String id,
      @Nullable State parent,
      Map<String, @Nullable Object> data,
      Map<@Nullable String, State> children) {

    @Nullable State find(String path) {
      State whole = children.get(path);
      int dot = path.indexOf('.');
      if (whole != null || dot < 0) {
        return whole;
      }
      State child = children.get(path.substring(0, dot));
      return child == null ? null : child.find(path.substring(dot + 1));
    }
  }
}
