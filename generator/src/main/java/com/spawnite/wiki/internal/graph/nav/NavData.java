package com.spawnite.wiki.internal.graph.nav;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Navigation as data: the lists of {@code nav:} in any YAML file, and a bundle's manifest. */
public final class NavData {
  private static final String HINT =
      "write each row as \"- page.md\", \"- Label: page.md\", or \"- Label:\" with a list under it";

  private NavData() {}

  /** Reads a list in the form that MkDocs has, where a group may also have a page of its own. */
  public static List<Nav.Row> rows(DataNode list) {
    List<Nav.Row> rows = new ArrayList<>();
    for (DataNode item : list.items()) {
      if (item.isObject()) {
        item.fields()
            .forEach(field -> rows.add(row(field.key().isBlank() ? null : field.key(), field)));
      } else {
        rows.add(row(null, item));
      }
    }
    return rows;
  }

  private static Nav.Row row(@Nullable String label, DataNode value) {
    if (value.isObject() && value.get("nav").isList()) {
      return new Nav.Row(label, value.get("page").text(), rows(value.get("nav")), value.place());
    }
    if (value.isList() || value.isObject()) {
      return new Nav.Row(label, null, rows(value), value.place());
    }
    if (!value.isPresent()) {
      value.expected("a page, an address or a list", HINT);
    }
    return new Nav.Row(label, value.text(), List.of(), value.place());
  }

  /** Returns the plain value that a manifest stores, or null where there is nothing to store. */
  public static @Nullable Object store(Nav nav) {
    if (nav.flavour().equals(Flavour.NONE) && nav.sections().isEmpty()) {
      return null;
    }
    Map<String, Object> folders = new TreeMap<>();
    for (SourcePath folder : nav.sections().keySet()) {
      Nav.Section section = nav.section(folder);
      Map<String, @Nullable Object> json =
          Plain.object(
              "label", section.label(), "position", Objects.toString(section.position(), null));
      if (!section.rows().isEmpty()) {
        json.put("nav", store(section.rows()));
      }
      folders.put(folder.value(), json);
    }
    return Plain.object("tool", nav.flavour().name(), "folders", folders);
  }

  private static List<Object> store(List<Nav.Row> rows) {
    List<Object> stored = new ArrayList<>();
    for (Nav.Row row : rows) {
      Object value =
          row.rows().isEmpty()
              ? row.target()
              : Plain.object("page", row.target(), "nav", store(row.rows()));
      if (value != null) {
        stored.add(Map.of(Objects.requireNonNullElse(row.label(), ""), value));
      }
    }
    return stored;
  }

  /** Reads what {@link #store} gave. */
  public static Nav restore(DataNode stored, List<Flavour> flavours) {
    Map<SourcePath, Nav.Section> sections = new HashMap<>();
    for (DataNode folder : stored.get("folders").fields()) {
      sections.put(new SourcePath(folder.key()), section(folder, "label", rows(folder.get("nav"))));
    }
    String tool = stored.get("tool").text();
    Flavour flavour = Firsts.of(flavours, known -> known.name().equals(tool) ? known : null);
    return new Nav(requireNonNullElse(flavour, Flavour.NONE), sections, Tool.NONE);
  }

  public static Nav.Section section(DataNode folder, String labelKey, List<Nav.Row> rows) {
    String number = "-?\\d+(\\.\\d+)?(E-?\\d+)?";
    String position = folder.get("position").matching(number, "a number", "write one, such as 2");
    return new Nav.Section(
        folder.get(labelKey).text(), position == null ? null : Double.valueOf(position), rows);
  }
}
