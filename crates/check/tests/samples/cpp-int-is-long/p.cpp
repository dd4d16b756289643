#include <iostream>
#include <vector>
using namespace std;
#define int long long
bool Solvable(int start,vector<int> s) {
    if(start<0||start>=(int)s.size()||s[start]<0) return false;
    if(s[start]==0) return true;
    int v=s[start]; s[start]=-1;
    return Solvable(start+v,s)||Solvable(start-v,s);
}
signed main(){ cout<<Solvable(0,{1,0}); }
