public class Draft { oops
