package mazelab;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Calls the method that its argument names, in whichever class of this folder has it. */
public class Driver {
  /** LeetCode gives this unasked. */
  public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
      super(key, value);
    }
  }

  private static String line;
  private static int at;

  public static void main(String[] names) throws Throwable {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    URL[] folder = {new File(".").toURI().toURL()};
    while ((line = input.readLine()) != null) {
      // A loader of its own gives each call fresh static fields.
      Method method = find(names[0], new URLClassLoader(folder, Driver.class.getClassLoader()));
      Type[] types = method.getGenericParameterTypes();
      Object[] arguments = new Object[types.length];
      for (int index = 0; index < types.length; index++) {
        if (index > 0) line = input.readLine();
        at = 0;
        arguments[index] = read(types[index]);
      }
      try {
        Object result = method.invoke(make(method.getDeclaringClass()), arguments);
        StringBuilder text = new StringBuilder("\036");
        write(method.getReturnType() == void.class ? arguments[0] : result, text);
        System.out.println(text);
      } catch (InvocationTargetException wrapper) {
        Throwable error = wrapper.getCause();
        List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
        frames.removeIf(frame -> frame.getClassName().matches("mazelab\\..*|.*\\.reflect\\..*"));
        error.setStackTrace(frames.toArray(new StackTraceElement[0]));
        throw error;
      }
    }
  }

  private static Method find(String name, ClassLoader loader) throws Exception {
    List<Method> found = new ArrayList<>();
    for (String file : new File(".").list((folder, it) -> it.endsWith(".class")))
      for (Method method : loader.loadClass(file.replace(".class", "")).getDeclaredMethods())
        if (method.getName().equals(name)) found.add(method);
    if (found.isEmpty()) throw new NoSuchMethodException(name);
    // A helper may have the same name, with more parameters.
    Method best = Collections.min(found, Comparator
        .comparing((Method it) -> !it.getDeclaringClass().getSimpleName().equals("Solution"))
        .thenComparing(it -> !Modifier.isPublic(it.getModifiers()))
        .thenComparing(Method::getParameterCount));
    best.setAccessible(true);
    return best;
  }

  /** An inner class needs an instance of the class around it. */
  private static Object make(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> maker = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    maker.setAccessible(true);
    return isInner ? maker.newInstance(make(type.getEnclosingClass())) : maker.newInstance();
  }

  /** The next symbol. Commas count as white space. */
  private static char peek() {
    while (line.charAt(at) == ',' || line.charAt(at) == ' ') at++;
    return line.charAt(at);
  }

  private static Object read(Type type) {
    if (peek() == '[') {
      boolean isList = type instanceof ParameterizedType;
      Type item = isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : ((Class<?>) type).getComponentType();
      List<Object> items = new ArrayList<>();
      for (at++; peek() != ']'; ) items.add(read(item));
      at++;
      if (isList) return items;
      Object array = Array.newInstance((Class<?>) item, items.size());
      for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
      return array;
    }
    if (peek() == '"') {
      StringBuilder text = new StringBuilder();
      for (at++; line.charAt(at) != '"'; at++) text.append(line.charAt(line.charAt(at) == '\\' ? ++at : at));
      at++;
      return type == String.class ? text.toString() : (Object) text.charAt(0);
    }
    int start = at;
    while (at < line.length() && ",] ".indexOf(line.charAt(at)) < 0) at++;
    long number = Long.parseLong(line.substring(start, at));
    return type == long.class || type == Long.class ? (Object) number : (Object) (int) number;
  }

  private static void write(Object value, StringBuilder text) {
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (value == null || !value.getClass().isArray()) {
      String quote = value instanceof String || value instanceof Character ? "\"" : "";
      text.append(quote).append(value).append(quote);
      return;
    }
    text.append('[');
    for (int index = 0; index < Array.getLength(value); index++) write(Array.get(value, index), text.append(index > 0 ? "," : ""));
    text.append(']');
  }
}
