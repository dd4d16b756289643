#include <stdio.h>
int Solvable(int start,int squares[],int copy[],int n) {
    if(start<0||start>=n||copy[start]==-1) return 0;
    if(copy[start]==0) return 1;
    copy[start]=-1;
    return Solvable(start+squares[start],squares,copy,n)||Solvable(start-squares[start],squares,copy,n);
}
int main(){ int a[]={3,1,2,3,0},b[5]; for(int i=0;i<5;i++) b[i]=a[i]; printf("%d",Solvable(0,a,b,5)); }
