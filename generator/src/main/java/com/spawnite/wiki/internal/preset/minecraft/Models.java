package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the faces that the inventory shows for an item. */
final class Models {
  private static final int WHITE = 0xffffff;
  private static final int DEEPEST = 8;
  private static final Map<String, String> USUAL_TEXTURES =
      Map.of(
          "up",
          "up top end all texture wall side",
          "north",
          "north front side all texture wall",
          "east",
          "east side all texture wall",
          "south",
          "south side all texture wall",
          "west",
          "west side all texture wall");

  private final Packs packs;
  private final DataNode shapes;
  private final Lazy<Map<String, List<String>>> byStem;

  Models(Packs packs, DataNode shapes) {
    this.packs = packs;
    this.shapes = shapes;
    this.byStem =
        new Lazy<>(
            () ->
                packs.own("assets/models", ".json").keySet().stream()
                    .collect(Collectors.groupingBy(id -> id.replaceFirst(":.*/", ":"))));
  }

  /** Tries the item's definition, its model, its block's states, and a texture of its name. */
  List<Face> ofItem(String id) {
    String[] parts = id.split(":", 2);
    List<Supplier<List<Face>>> ways =
        List.of(
            () -> defined(packs.json("assets/items", id).get("model")),
            () -> model(parts[0] + ":item/" + parts[1], List.of(), 0),
            () -> ofBlock(id),
            () ->
                Stream.of(
                        "item/%s",
                        "block/%s",
                        "block/%s_still",
                        "fluid/%s_still",
                        "block/fluid/%s_still",
                        "fluid/%s")
                    .map(
                        folder ->
                            packs.top(
                                "assets/textures",
                                parts[0] + ":" + folder.replace("%s", parts[1]),
                                ".png"))
                    .filter(Objects::nonNull)
                    .limit(1)
                    .map(file -> Face.flat(file, WHITE))
                    .toList());
    return ways.stream()
        .map(Supplier::get)
        .filter(faces -> !faces.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A crop's last state is the ripe one. */
  private List<Face> ofBlock(String id) {
    List<String> models =
        Values.leaves(packs.json("assets/blockstates", id).value()).entrySet().stream()
            .filter(leaf -> leaf.getKey().endsWith(".model"))
            .map(leaf -> String.valueOf(leaf.getValue()))
            .toList();
    boolean isMultipart = packs.json("assets/blockstates", id).get("multipart").isPresent();
    return models.isEmpty()
        ? List.of()
        : model(models.get(isMultipart ? 0 : models.size() - 1), List.of(), 0);
  }

  /** Reads an item definition of 1.21.4 and later. Where it chooses, its default is taken. */
  private List<Face> defined(DataNode node) {
    if (node.get("models").isList()) {
      return node.get("models").items().stream().flatMap(part -> defined(part).stream()).toList();
    }
    DataNode inGui =
        node.get("cases").items().stream()
            .filter(one -> one.get("when").texts().contains("gui"))
            .findFirst()
            .orElse(node.with(null));
    for (DataNode next :
        List.of(
            inGui,
            node.get("fallback"),
            node.get("on_false"),
            node.get("model"),
            node.get("cases").items().stream().findFirst().orElse(inGui),
            node.get("entries").items().stream().findFirst().orElse(inGui))) {
      if (next.isObject()) {
        return defined(next);
      }
    }
    List<Integer> tints =
        node.get("tints").items().stream()
            .map(
                tint ->
                    Firsts.of(List.of("value", "default"), tint.object()::get)
                            instanceof Number colour
                        ? colour.intValue()
                        : WHITE)
            .toList();
    return node.object().values().stream()
        .filter(String.class::isInstance)
        .flatMap(id -> model((String) id, tints, 0).stream())
        .toList();
  }

  private List<Face> model(String id, List<Integer> tints, int depth) {
    return model(packs.json("assets/models", id), tints, depth);
  }

  private List<Face> model(DataNode model, List<Integer> tints, int depth) {
    Map<String, @Nullable Object> textures = new LinkedHashMap<>();
    List<DataNode> chain = new ArrayList<>();
    Set<String> parents = new HashSet<>();
    String last = "";
    for (DataNode at = model;
        at.isObject() && depth < DEEPEST;
        at = packs.json("assets/models", last)) {
      chain.add(at);
      at.get("textures").object().forEach(textures::putIfAbsent);
      last = Packs.id(Objects.toString(at.get("parent").value(), ""));
      if (!parents.add(last)) {
        packs.report(
            at.get("parent"),
            Code.PARENT_CYCLE,
            "this model builds on " + last + ", which builds on it, so it gives no picture",
            "correct the parent of one of them");
        return List.of();
      }
    }
    Function<String, DataNode> inherited =
        path -> DataNode.quiet(Firsts.of(chain, one -> Values.at(one.value(), path)));
    String parent = Packs.pathOf(last);
    DataNode shape =
        shapes.fields().stream()
            .filter(one -> parent.matches(".*(" + one.key() + ").*"))
            .findFirst()
            .orElseThrow();
    DataNode gui =
        inherited.apply("display.gui").isPresent()
            ? inherited.apply("display.gui")
            : shape.get("gui");
    boolean isLit = !"front".equals(inherited.apply("gui_light").value());
    List<Face> faces = new ArrayList<>();
    for (DataNode element : inherited.apply("elements").items()) {
      for (DataNode face : element.get("faces").fields()) {
        SourcePath texture =
            texture(
                "#" + String.valueOf(face.get("texture").value()).replaceFirst("^#", ""), textures);
        int tint =
            face.get("tintindex").value() instanceof Number index
                ? tint(tints, index.intValue())
                : WHITE;
        Stream.ofNullable(
                texture == null ? null : Face.of(element, face, gui, isLit, texture, tint))
            .forEach(faces::add);
      }
    }
    List<String> layers =
        textures.keySet().stream()
            .filter(key -> key.matches("layer\\d|cross|crop|plant"))
            .sorted()
            .toList();
    if (faces.isEmpty() && !layers.isEmpty()) {
      layers.forEach(
          layer ->
              Stream.ofNullable(texture("#" + layer, textures))
                  .forEach(file -> faces.add(Face.flat(file, tint(tints, layers.indexOf(layer))))));
    } else if (faces.isEmpty()) {
      chain.stream()
          .filter(one -> one.get("loader").isPresent() || one.get("fabric:type").isPresent())
          .limit(1)
          .forEach(custom -> named(custom, textures, faces, tints, depth));
      faces.addAll(boxes(shape, gui, textures, faces.isEmpty()));
    }

    return faces;
  }

  /**
   * A loader's code is not run, so its model is drawn from the models and the textures that it
   * names.
   */
  private void named(
      DataNode custom,
      Map<String, @Nullable Object> textures,
      List<Face> faces,
      List<Integer> tints,
      int depth) {
    String namespace =
        Packs.id(Objects.toString(custom.get("loader").value(), "")).replaceFirst(":.*", ":");
    for (DataNode field : custom.fields()) {
      if (field.value() instanceof String text
          && !field.key().matches("loader|parent|.*type")
          && faces.isEmpty()) {
        List<String> ids = new ArrayList<>(List.of(text, Packs.id(text).replace(":", ":block/")));
        ids.addAll(
            byStem.get().getOrDefault(text.contains(":") ? text : namespace + text, List.of()));
        ids.stream()
            .map(id -> model(id, tints, depth + 2))
            .filter(found -> !found.isEmpty())
            .limit(1)
            .forEach(faces::addAll);
      } else if (field.get("parent").isPresent() || field.get("elements").isPresent()) {
        faces.addAll(model(field, tints, depth + 2));
      } else if (field.isObject() && !field.key().equals("display")) {
        field.fields().stream()
            .filter(part -> part.get("parent").isPresent() && field.key().equals("children"))
            .forEach(part -> faces.addAll(model(part, tints, depth + 2)));
        field.object().forEach(textures::putIfAbsent);
      }
    }
  }

  /**
   * Draws the usual shape of a parent that no base brings. A side that has no texture of its own
   * may take any.
   */
  private List<Face> boxes(
      DataNode shape, DataNode gui, Map<String, @Nullable Object> textures, boolean takesAny) {
    List<Face> faces = new ArrayList<>();
    for (DataNode box : shape.get("boxes").items()) {
      for (String side : List.of("up", "north", "east", "south", "west")) {
        List<String> keys = new ArrayList<>(Words.list(USUAL_TEXTURES.getOrDefault(side, "")));
        keys.addAll(takesAny ? textures.keySet() : List.of());
        SourcePath texture = Firsts.of(keys, key -> texture("#" + key, textures));
        Stream.ofNullable(
                texture == null ? null : Face.of(box, box.get(side), gui, true, texture, WHITE))
            .forEach(faces::add);
      }
    }
    return faces;
  }

  private static int tint(List<Integer> tints, int index) {
    return index >= 0 && index < tints.size() ? tints.get(index) & WHITE : WHITE;
  }

  private @Nullable SourcePath texture(String reference, Map<String, @Nullable Object> textures) {
    String name = reference;
    for (int i = 0; i < DEEPEST && name.startsWith("#"); i++) {
      Object next = textures.get(name.substring(1));
      name = String.valueOf(next instanceof Map<?, ?> object ? object.get("sprite") : next);
    }
    return packs.top("assets/textures", name, ".png");
  }
}
