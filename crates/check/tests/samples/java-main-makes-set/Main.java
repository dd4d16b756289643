import java.util.*;
public class Main {
    static Set<Integer> seen;
    static boolean Solvable(int start,int[] s) {
        if(start<0||start>=s.length||!seen.add(start)) return false;
        boolean r=s[start]==0||Solvable(start+s[start],s)||Solvable(start-s[start],s);
        seen.remove(start); return r;
    }
    public static void main(String[] x) { seen=new HashSet<>(); System.out.println(Solvable(0,new int[]{1,0})); }
}
