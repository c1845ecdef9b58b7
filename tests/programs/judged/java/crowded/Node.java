/** Another exercise, whose classes have the same names as those of Alone.java. */
public class Node {}

class Main {}
